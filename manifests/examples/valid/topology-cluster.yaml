# It uses cluster-class.yaml. "web" and "api" share a worker class; "ml" has its own.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: { name: quay, namespace: fleet }
spec:
  clusterNetwork:
    pods: { cidrBlocks: [100.96.0.0/16] }
  topology:
    classRef: { name: standard }
    version: v1.34.1
    controlPlane: { replicas: 3 }
    variables:
      - { name: costCentre, value: "4711" }
      - { name: workerSize, value: Standard_D4s_v5 }
    workers:
      machineDeployments:
        - { name: web, class: general, replicas: 2 }
        - name: api
          class: general
          replicas: 1
          failureDomain: "2"
          variables:
            overrides: [{ name: workerSize, value: Standard_D8s_v5 }]
        - { name: ml, class: gpu, replicas: 1 }
