# Shift-W in k9s opens kubewalk on the selected object. Quit it to return.
plugins:
  kubewalk:
    shortCut: Shift-W
    description: Walk
    scopes: [statefulsets, deployments, daemonsets, replicasets, jobs, cronjobs, pods, services, ingresses]
    command: kubewalk
    background: false
    args:
      - $RESOURCE_NAME/$NAME
      - --namespace=$NAMESPACE
      - --context=$CONTEXT
      - --kubeconfig=$KUBECONFIG
