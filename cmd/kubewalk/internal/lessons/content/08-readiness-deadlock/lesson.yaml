title: Two peers wait for each other for ever
target: statefulset/gossip
story: >-
  A gossip cluster ran well until someone added a readiness probe, so that a member gets traffic only
  after it has joined. After the next restart, none joined.
notes:
  workload: >-
    Both Pods were created together, since the policy is Parallel. So the order of starting is not
    what holds them back.
  pods: >-
    The readiness probe asks the application whether it has joined its peers. Ask what has to be true
    before that probe can pass.
  logs: >-
    To join, a member looks up the name of its own Service. "bad address" is how busybox says that the
    lookup failed.
  service: >-
    The Service exists, is headless and selects both Pods. But an endpoint has conditions: look at
    whether each is ready.
  dns: >-
    Cluster DNS publishes only ready endpoints. A headless Service with none gives NXDOMAIN, exactly
    as if it did not exist.
moral: >-
  Ready waited for DNS, and DNS waited for Ready. publishNotReadyAddresses broke the circle. Set it on
  the peers' Service, and give clients another.
visible: |
  kubectl -n lesson-8 get pods | grep -c Running | grep 2
  for n in 0 1; do kubectl -n lesson-8 logs gossip-$n --tail 3 | grep -c 'bad address' | grep 3; done
repair: |
  kubectl -n lesson-8 patch service gossip -p '{"spec": {"publishNotReadyAddresses": true}}'
