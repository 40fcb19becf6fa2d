title: The setting was corrected, and nothing changed
target: deployment/orders
story: >-
  orders was pointed at the wrong Redis host. Someone corrected the setting, and kubectl shows the
  right value. The errors go on.
notes:
  workload: >-
    A Deployment rolls only when its Pod template changes. The template holds the name of a ConfigMap,
    and not what is in it.
  pods: >-
    Look at when the container started, and at when its configuration last changed. The environment is
    filled in once, at the start.
  logs: >-
    The log shows the value that the process is really using. Hold it against the value that you
    believe it has.
  service: >-
    Check that the Service you mean exists and has endpoints. If it does, the client may be asking for
    something else.
  dns: >-
    Look up both names: the one in the log and the one in the configuration. DNS is right to know only
    one of them.
moral: >-
  kubectl rollout restart made a Pod with the new environment. To make that automatic, put a hash of
  the ConfigMap in the template, or in the ConfigMap's name.
setup: |
  until kubectl -n lesson-15 logs deployment/orders | grep 'Could not connect'; do sleep 2; done
  sleep 5
  kubectl -n lesson-15 patch configmap orders -p '{"data": {"REDIS_HOST": "stock"}}'
visible: |
  kubectl -n lesson-15 rollout status deployment/stock --timeout 1s
repair: |
  kubectl -n lesson-15 rollout restart deployment/orders
