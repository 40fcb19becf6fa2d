title: Pending, on a cluster with room to spare
target: deployment/reports
story: >-
  The reports service runs well in the old cluster. The same manifest, applied to a new and nearly
  empty one, gives a Pod that stays Pending.
notes:
  workload: >-
    The controller created the Pod, and its work ends there. Finding a node for it is the job of the
    scheduler.
  pods: >-
    Pending with no node means that the scheduler ruled out every one. Its FailedScheduling event
    counts the nodes by the reason for each.
  logs: >-
    With no node there is no container, and so no log. For a Pod that never started, read events
    instead.
  service: >-
    A Pod gets its address on a node. Until then it is in no EndpointSlice, and the Service has
    nowhere to send traffic.
  dns: >-
    The name of the Service resolves all the same. Clients see refused connections, far from the real
    cause.
moral: >-
  No node here has the label that the Pod asked for, so the nodeSelector was removed. Labelling a node
  works too, if the node really has such a disk.
visible: |
  kubectl -n lesson-12 get events | grep FailedScheduling
repair: |
  kubectl -n lesson-12 patch deployment reports -p '{"spec": {"template": {"spec": {"nodeSelector": null}}}}'
