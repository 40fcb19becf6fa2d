title: Stuck at Init:0/1, with an empty log
target: deployment/orders
story: >-
  The orders service worked on its author's laptop. Moved to a namespace of its own, together with its
  Redis, it has never started, and kubectl logs shows nothing.
notes:
  workload: >-
    The Deployment created its Pod, and waits for it. A controller reports that a Pod is not
    available, but never why.
  pods: >-
    Init:0/1 means that the first of one init containers has not finished. The application's container
    does not start until it has.
  logs: >-
    kubectl logs reads the application's container, which has not run yet. Name the init container
    with -c to see what it is waiting for.
  service: >-
    A Service belongs to one namespace. List the Services here, and hold each against the name that
    the Pod is asking for.
  dns: >-
    Read the name from the left: Service, namespace, svc, cluster domain. A short name follows a
    workload to a new namespace; a full name does not.
moral: >-
  The name still held the old namespace. With it corrected, the init container finished at once. A
  wait loop with no time limit turns a typo into silence.
visible: |
  kubectl -n lesson-7 logs deployment/orders -c wait-for-redis | grep -c NXDOMAIN | grep -v '^[012]$'
repair: |
  kubectl -n lesson-7 set env deployment/orders REDIS_HOST=redis.lesson-7.svc.cluster.local
