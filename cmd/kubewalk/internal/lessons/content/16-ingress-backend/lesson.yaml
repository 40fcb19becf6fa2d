title: It works inside the cluster, but not from outside
target: ingress/docs
story: >-
  The docs site answers other Pods at http://docs. Visitors who come through the Ingress get an error
  page from the controller.
notes:
  workload: >-
    An Ingress is only a table of routes: a host and a path lead to a Service and a port. A controller
    reads the table, and the API server checks none of its targets.
  pods: >-
    Follow each route down to its Pods. If they are Ready, the fault lies somewhere between the
    controller and them.
  logs: >-
    The application logs only its probes. A request that leaves no line here never got this far.
  service: >-
    A backend names a port of the Service, by number or by name. That is neither the targetPort nor
    the container's port.
  dns: >-
    Two kinds of DNS are in play. Public DNS leads visitors to the controller, and cluster DNS leads
    Pods to the Service. kubewalk asks only the second.
moral: >-
  The backend now names a port that the Service has. Referring to ports by name spares you from
  keeping three numbers in step.
needs: >-
  No Ingress controller: the command below fills in the address as one would, and only the objects are
  checked.
setup: |
  kubectl -n lesson-16 patch ingress docs --subresource status --type merge -p '{"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.10"}]}}}'
visible: |
  kubectl -n lesson-16 rollout status deployment/docs --timeout 1s
repair: |
  kubectl -n lesson-16 patch ingress docs --type json -p '[{"op": "replace", "path": "/spec/rules/0/http/paths/0/backend/service/port", "value": {"name": "http"}}]'
