title: After a security review, no name resolves
target: deployment/orders
story: >-
  The namespace was locked down on Friday, so that its Pods talk only to each other. orders and its
  Redis are both inside, yet orders can no longer reach it.
notes:
  workload: >-
    The Deployment has not changed. When nothing in a workload has changed, look for what has changed
    around it.
  pods: >-
    The Pod runs but is not Ready, as its probe depends on reaching Redis. No event tells of a packet
    that was dropped.
  logs: >-
    "Temporary failure" is not "no such host". The first means that no answer came; the second, that
    DNS answered and knew no such name.
  service: >-
    The Service and its endpoints can be perfect, and still never be reached. Before it connects, a
    client has to talk to cluster DNS.
  dns: >-
    Cluster DNS runs in kube-system, on port 53 over UDP and TCP. Its records can be right while one
    Pod cannot ask for them, so note where each answer was asked from.
moral: >-
  Once an egress policy selects a Pod, all that it does not allow is dropped, DNS too. A second policy
  now allows port 53 to cluster DNS: policies add up.
needs: >-
  A network plugin that enforces NetworkPolicy, as kind's own does from kind v0.24.
visible: |
  kubectl -n lesson-9 get pods -l app=orders | grep '0/1 *Running'
  kubectl -n lesson-9 logs deployment/orders --tail 2 | grep -c 'Temporary failure' | grep 2
repair: |
  kubectl -n lesson-9 apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: allow-dns}
  spec:
    podSelector: {}
    policyTypes: [Egress]
    egress:
    - to:
      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
        podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
  EOF
