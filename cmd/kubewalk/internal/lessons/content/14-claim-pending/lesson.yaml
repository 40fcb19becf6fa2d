title: A database that waits for its disk
target: statefulset/counters
story: >-
  A Redis StatefulSet was written for a cloud cluster, and is now applied to another. Its only Pod has
  been Pending from the start.
notes:
  workload: >-
    A StatefulSet makes one claim for each Pod from volumeClaimTemplates, named template-set-ordinal.
    The claims outlive the Pods, and the StatefulSet too.
  pods: >-
    The scheduler will not place a Pod whose claim cannot be bound. Follow the chain: Pod,
    PersistentVolumeClaim, StorageClass, PersistentVolume.
  logs: >-
    No container has run, so there is no log. The claim has events of its own, which kubectl describe
    pod does not show.
  service: >-
    The headless Service is waiting for a Pod with an address. It is empty for a reason that lies
    further up the list.
  dns: >-
    A headless Service with no ready endpoint has no records. Clients would report "no such host", for
    what is really a storage problem.
moral: >-
  The class of a claim cannot be edited, nor can the template. Both were created again with the
  default class. That was safe only because the claim never held data.
visible: |
  kubectl -n lesson-14 get events | grep FailedScheduling
  kubectl -n lesson-14 get events | grep ProvisioningFailed
repair: |
  kubectl -n lesson-14 delete statefulset counters --cascade=foreground
  kubectl -n lesson-14 delete pvc data-counters-0
  grep -v storageClassName manifest.yaml | kubectl apply -f -
