title: Three members, and each believes it is alone
target: statefulset/ledger
story: >-
  The ledger's members discover each other by looking up one name, and need two for a quorum. All
  three are running, no lookup fails, and none becomes Ready.
notes:
  workload: >-
    podManagementPolicy: Parallel starts all Pods at once. Software that needs a quorum before it is
    Ready cannot wait for an ordered start.
  pods: >-
    Running says that the process is alive. Ready says that its probe passes. With no restarts and no
    readiness, the application is waiting for something.
  logs: >-
    There is no error from DNS here. Read what the application did get: how many addresses, and does
    that address belong to any Pod?
  service: >-
    Look at the CLUSTER-IP column. An address there stands in front of all the Pods, and kube-proxy
    picks one of them for each connection.
  dns: >-
    A name can resolve and still be wrong. Hold the answer against the Pods' own addresses: discovery
    needs every one of them.
moral: >-
  clusterIP cannot be edited, so the Service was created again as headless. Its name now gives one
  address for each member, and the quorum formed.
visible: |
  for n in 0 1 2; do kubectl -n lesson-5 logs ledger-$n --tail 3 | grep -c 'found 1 of 2' | grep 3; done
repair: |
  kubectl -n lesson-5 delete service ledger
  awk '/^  publishNotReadyAddresses:/ { print "  clusterIP: None" } 1' manifest.yaml | kubectl apply -f -
