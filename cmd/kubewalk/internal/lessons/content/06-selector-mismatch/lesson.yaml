title: Every Pod is Ready, and checkout is refused
target: deployment/checkout
story: >-
  The catalog team tidied up its manifests this morning. Since then checkout cannot load a single
  price, though every Pod in the namespace is Running and Ready.
notes:
  workload: >-
    Start from the workload that complains, even when you suspect another. Its environment says which
    hosts it depends on.
  pods: >-
    Ready only means that the Pod's own probe passes, or that it has none. It says nothing about the
    things that the Pod calls.
  logs: >-
    "Connection refused" comes after the lookup, so the name resolved. The log gives an address: is it
    a Pod's or a Service's?
  service: >-
    A Service finds its Pods by labels alone, and nothing checks that any match. With no endpoints,
    kube-proxy refuses each connection at once.
  dns: >-
    A ClusterIP Service resolves whether or not any Pod stands behind it. A good answer from DNS does
    not prove that anyone is listening.
moral: >-
  The selector was changed to the label that the Pods really carry, and the endpoints filled at once.
  When a Service refuses, look at its endpoints first.
visible: |
  kubectl -n lesson-6 rollout status deployment/catalog --timeout 1s
  kubectl -n lesson-6 logs deployment/checkout --tail 3 | grep -c refused | grep 3
repair: |
  kubectl -n lesson-6 patch service catalog -p '{"spec": {"selector": {"app": "catalog"}}}'
