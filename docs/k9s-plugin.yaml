# Shift-W in k9s opens kubewalk on the selected object. Quit it to return.
plugins:
  kubewalk:
    shortCut: Shift-W
    description: Walk
    scopes: [statefulsets, deployments, daemonsets, replicasets, jobs, cronjobs, pods, services, ingresses]
    # env passes on a list of kubeconfigs, which --kubeconfig cannot. On Windows, make kubewalk
    # the command, and drop the first two arguments.
    command: env
    background: false
    args:
      - KUBECONFIG=$KUBECONFIG
      - kubewalk
      - $RESOURCE_NAME/$NAME
      - --namespace=$NAMESPACE
      - --context=$CONTEXT
