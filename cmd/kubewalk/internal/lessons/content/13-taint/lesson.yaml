title: The node matches, and the Pod stays Pending
target: deployment/audit
story: >-
  An audit tool was pinned to one node by a label. The node exists, is Ready, has that label and has
  room. The Pod has not been scheduled.
notes:
  workload: >-
    The template says where a Pod may run, in nodeSelector, affinity and tolerations. All of them must
    be satisfied by one and the same node.
  pods: >-
    A nodeSelector draws a Pod to some nodes. A taint keeps Pods off a node unless they tolerate it.
    Go through the nodes one by one: why not this one?
  logs: >-
    The scheduler writes no log that you can read from here. It explains itself in the Pod's events
    and in its PodScheduled condition.
  service: >-
    An empty list of endpoints is a symptom when there is no running Pod to list. Do not start by
    editing the Service.
  dns: >-
    DNS knows nothing of scheduling. A stage that passes is worth seeing too, as it rules out a whole
    family of causes.
moral: >-
  The Pod chose the control-plane node, whose taint keeps workloads off. The selector was removed. If
  the Pod does belong there, add a toleration instead.
needs: >-
  A cluster with a worker node. On a cluster of one node, kind removes the control plane's taint.
visible: |
  kubectl -n lesson-13 get events | grep FailedScheduling
repair: |
  kubectl -n lesson-13 patch deployment audit -p '{"spec": {"template": {"spec": {"nodeSelector": null}}}}'
