apiVersion: apps/v1
kind: StatefulSet
metadata: {name: NAME}
spec:
  replicas: REPLICAS
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: NAME}}
  template:
    metadata: {labels: {app: NAME}}
    spec:
      schedulingGates: [{name: kubewalk.dev/crowd}]
      containers:
      - name: app
        image: nginx:1.27
        ports: [{name: http, containerPort: 80}]
        resources: {requests: {cpu: 10m, memory: 16Mi}}
        env:
        - {name: SETTING_0, value: value-0-of-NAME}
        - {name: SETTING_1, value: value-1-of-NAME}
        - {name: SETTING_2, value: value-2-of-NAME}
        - {name: SETTING_3, value: value-3-of-NAME}
        - {name: SETTING_4, value: value-4-of-NAME}
        - {name: SETTING_5, value: value-5-of-NAME}
        - {name: SETTING_6, value: value-6-of-NAME}
        - {name: SETTING_7, value: value-7-of-NAME}
        - {name: SETTING_8, value: value-8-of-NAME}
        - {name: SETTING_9, value: value-9-of-NAME}
        - {name: SETTING_10, value: value-10-of-NAME}
        - {name: SETTING_11, value: value-11-of-NAME}
        - {name: SETTING_12, value: value-12-of-NAME}
        - {name: SETTING_13, value: value-13-of-NAME}
        - {name: SETTING_14, value: value-14-of-NAME}
        - {name: SETTING_15, value: value-15-of-NAME}
        - {name: SETTING_16, value: value-16-of-NAME}
        - {name: SETTING_17, value: value-17-of-NAME}
        - {name: SETTING_18, value: value-18-of-NAME}
        - {name: SETTING_19, value: value-19-of-NAME}
