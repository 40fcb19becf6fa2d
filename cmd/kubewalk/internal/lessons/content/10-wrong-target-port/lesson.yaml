title: The endpoints are Ready, and still refuse
target: deployment/storefront
story: >-
  The shop moved from a Node.js image to nginx. Its Pods are Ready and its Service lists them both,
  but every request from the storefront is refused.
notes:
  workload: >-
    The storefront was not part of the change. The workload that complains is often not the one at
    fault.
  pods: >-
    The storefront's Pod is healthy, and so are the shop's. A probe goes straight to the Pod, and
    never passes through the Service.
  logs: >-
    A refusal is a quick and definite no. A packet that a policy drops gives a time-out instead.
  service: >-
    Three ports are in play: the Service's port, its targetPort, and the one that the process listens
    on. Kubernetes never checks that the last two agree.
  dns: >-
    An address record holds no port. When the name resolves and the connection fails, DNS has done its
    part.
moral: >-
  targetPort now gives the name of the container's port, and not a number. A name follows the Pod when
  the image and its port change.
visible: |
  kubectl -n lesson-10 rollout status deployment/shop --timeout 1s
  kubectl -n lesson-10 logs deployment/storefront --tail 3 | grep -c refused | grep 3
repair: |
  kubectl -n lesson-10 patch service shop -p '{"spec": {"ports": [{"port": 80, "targetPort": "http"}]}}'
