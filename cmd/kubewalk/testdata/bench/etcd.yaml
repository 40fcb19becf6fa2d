apiVersion: apps/v1
kind: StatefulSet
metadata: {name: etcd}
spec:
  serviceName: etcd
  replicas: 3
  selector: {matchLabels: {app: etcd}}
  template:
    metadata: {labels: {app: etcd}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: etcd
        image: quay.io/coreos/etcd:v3.5.0
        ports: [{name: client, containerPort: 2379}, {name: peer, containerPort: 2380}]
        env: [{name: ME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
        command: [/usr/local/bin/etcd]
        args:
        - --name=$(ME)
        - --data-dir=/var/lib/etcd
        - --listen-client-urls=http://0.0.0.0:2379
        - --listen-peer-urls=http://0.0.0.0:2380
        - --advertise-client-urls=http://$(ME).etcd:2379
        - --initial-advertise-peer-urls=http://$(ME).etcd:2380
        - --initial-cluster=etcd-0=http://etcd-0.etcd:2380,etcd-1=http://etcd-1.etcd:2380,etcd-2=http://etcd-2.etcd:2380
