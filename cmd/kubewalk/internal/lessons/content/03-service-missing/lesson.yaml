title: etcd says Running, but never forms a cluster
target: statefulset/etcd
featured: true
story: >-
  A colleague copied an etcd StatefulSet from a wiki and applied it. kubectl often shows its Pods as
  Running, yet no client has ever managed to connect.
notes:
  workload: >-
    The controller did its job: three Pods were asked for and three exist. The API server does not
    check that what a manifest refers to is really there.
  pods: >-
    With no readiness probe, a container counts as Ready the moment it starts. Between crashes these
    Pods show 1/1 Running, so read the RESTARTS column.
  logs: >-
    The log names the host that etcd cannot find. That is the best lead so far, but it only says that
    a lookup failed, and not why.
  service: >-
    A StatefulSet names its Service in serviceName, but does not create it. Check that the Service
    exists, is headless, and selects these Pods.
  dns: >-
    Cluster DNS makes its records from Services and their endpoints, never from Pods alone. NXDOMAIN
    means that DNS is working, and knows no such name.
moral: >-
  Creating the headless Service gave the Pods their names, and etcd formed by itself. The first red
  stage was only a symptom: walk all five before you act.
visible: |
  kubectl -n lesson-3 get pod etcd-2 -o jsonpath='{..restartCount}' | grep '[1-9]'
  kubectl -n lesson-3 logs etcd-2 --tail 1 | grep 'no such host'
repair: |
  kubectl -n lesson-3 apply -f - <<'EOF'
  apiVersion: v1
  kind: Service
  metadata: {name: etcd}
  spec:
    clusterIP: None
    publishNotReadyAddresses: true
    selector: {app: etcd}
    ports: [{name: client, port: 2379}, {name: peer, port: 2380}]
  EOF
