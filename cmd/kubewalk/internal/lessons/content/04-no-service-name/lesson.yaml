title: The Service is there, and etcd still finds no peer
target: statefulset/etcd
story: >-
  This time the headless Service was applied along with the StatefulSet, and the API server accepted
  both. The members log the same complaint as before.
notes:
  workload: >-
    Textbooks say that the API server rejects an incomplete StatefulSet. Today it accepts more than
    they say, so read the spec itself as well as the counts.
  pods: >-
    A Pod's hostname and subdomain are set once, when it is created. Look at spec.subdomain: it
    decides under which Service the Pod's name is published.
  logs: >-
    The same line as for a missing Service. One symptom can have many causes, which is why a log alone
    seldom settles the matter.
  service: >-
    An endpoint gets a hostname only if its Pod's subdomain equals the name of the Service. A Service
    can list every address and still publish no Pod's name.
  dns: >-
    Compare the name of the Service with the names of the Pods. If the first resolves and the others
    do not, the selector is right and the hostnames are missing.
moral: >-
  serviceName cannot be edited, so the StatefulSet was created again with it. The Pods had to be
  replaced as well: an old Pod keeps its empty subdomain.
visible: |
  kubectl -n lesson-4 logs etcd-2 --tail 1 | grep 'no such host'
repair: |
  kubectl -n lesson-4 delete statefulset etcd --cascade=orphan
  awk '/^  replicas:/ { print "  serviceName: etcd" } 1' manifest.yaml | kubectl apply -f -
  kubectl -n lesson-4 delete pods --all
