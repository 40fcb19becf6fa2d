apiVersion: v1
kind: Namespace
metadata: {name: lesson-2, labels: {kubewalk.dev/lesson: service-types}}
---
apiVersion: v1
kind: Service
metadata: {name: headless, namespace: lesson-2}
spec:
  clusterIP: None
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata: {name: cluster-ip, namespace: lesson-2}
spec:
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata: {name: node-port, namespace: lesson-2}
spec:
  type: NodePort
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: Service
metadata: {name: external, namespace: lesson-2}
spec: {type: ExternalName, externalName: example.com}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: lesson-2}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: nginx
        image: nginx:1.27
        ports: [{name: http, containerPort: 80}]
        readinessProbe: {httpGet: {path: /, port: http}, periodSeconds: 3}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: client, namespace: lesson-2}
spec:
  replicas: 1
  selector: {matchLabels: {app: client}}
  template:
    metadata: {labels: {app: client}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: client
        image: busybox:1.36
        env:
        - {name: HEADLESS_URL, value: "http://headless/"}
        - {name: CLUSTER_IP_URL, value: "http://cluster-ip/"}
        - {name: NODE_PORT_URL, value: "http://node-port/"}
        - {name: EXTERNAL_URL, value: "http://external/"}
        command:
        - sh
        - -c
        - |
          while true; do
            for url in "$HEADLESS_URL" "$CLUSTER_IP_URL" "$NODE_PORT_URL"; do
              timeout 5 wget -q -O /dev/null "$url" && echo "fetched $url"
            done
            sleep 5
          done
