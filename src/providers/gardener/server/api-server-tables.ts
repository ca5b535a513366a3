// The admission plugins and APIs of kube-apiserver that Gardener knows, in minors of Kubernetes 1.
export interface Life {
  readonly added?: number;
  /** The first minor without it. */
  readonly removed?: number;
}

export interface AdmissionPlugin extends Life {
  /** It cannot be disabled. */
  readonly isNeeded?: true;
  /** One that takes a kubeconfig takes a config too. */
  readonly takes?: "config" | "kubeconfig";
}

export interface Api extends Life {
  /** Which Shoots cannot turn it off: all, or those with pools. */
  readonly neededBy?: "all" | "nodes";
  readonly resources?: Readonly<Record<string, Api>>;
}

// `npm run upstream` writes the rest of this file.

export const ADMISSION_PLUGINS: Readonly<Record<string, AdmissionPlugin>> = {
  AlwaysAdmit: {},
  AlwaysDeny: {},
  AlwaysPullImages: {},
  CertificateApproval: {},
  CertificateSigning: {},
  CertificateSubjectRestriction: {},
  ClusterTrustBundleAttest: {},
  DefaultIngressClass: {},
  DefaultStorageClass: {},
  DefaultTolerationSeconds: {},
  DenyServiceExternalIPs: {},
  EventRateLimit: { takes: "config" },
  ExtendedResourceToleration: {},
  ImagePolicyWebhook: { takes: "kubeconfig" },
  JobValidation: { added: 36, removed: 37 },
  LimitPodHardAntiAffinityTopology: {},
  LimitRanger: {},
  MutatingAdmissionPolicy: { added: 32 },
  MutatingAdmissionWebhook: { isNeeded: true, takes: "kubeconfig" },
  NamespaceAutoProvision: {},
  NamespaceExists: {},
  NamespaceLifecycle: { isNeeded: true },
  NodeDeclaredFeatureValidator: { added: 35 },
  NodeRestriction: { isNeeded: true },
  OwnerReferencesPermissionEnforcement: {},
  PersistentVolumeClaimResize: {},
  PersistentVolumeLabel: { removed: 31 },
  PodGroupProtection: { added: 36 },
  PodGroupWorkloadExists: { added: 36, removed: 37 },
  PodNodeSelector: { takes: "config" },
  PodResizeValidator: { added: 36 },
  PodSecurity: { isNeeded: true, takes: "config" },
  PodTolerationRestriction: { takes: "config" },
  PodTopologyLabels: { added: 33 },
  Priority: { isNeeded: true },
  ResourceQuota: { takes: "config" },
  RuntimeClass: {},
  ServiceAccount: {},
  StorageObjectInUseProtection: { isNeeded: true },
  TaintNodesByCondition: {},
  ValidatingAdmissionPolicy: {},
  ValidatingAdmissionWebhook: { isNeeded: true, takes: "kubeconfig" },
};

export const APIS: Readonly<Record<string, Api>> = {
  "admissionregistration.k8s.io/v1": {
    neededBy: "nodes",
    resources: {
      mutatingadmissionpolicies: { added: 36 },
      mutatingadmissionpolicybindings: { added: 36 },
      mutatingwebhookconfigurations: { neededBy: "nodes" },
      validatingadmissionpolicies: { added: 30 },
      validatingadmissionpolicybindings: { added: 30 },
      validatingwebhookconfigurations: { neededBy: "nodes" },
    },
  },
  "admissionregistration.k8s.io/v1alpha1": {
    resources: {
      mutatingadmissionpolicies: { added: 32 },
      mutatingadmissionpolicybindings: { added: 32 },
      validatingadmissionpolicies: {},
      validatingadmissionpolicybindings: {},
    },
  },
  "admissionregistration.k8s.io/v1beta1": {
    resources: {
      mutatingadmissionpolicies: { added: 34 },
      mutatingadmissionpolicybindings: { added: 34 },
      mutatingwebhookconfigurations: {},
      validatingadmissionpolicies: { added: 28 },
      validatingadmissionpolicybindings: { added: 28 },
      validatingwebhookconfigurations: {},
    },
  },
  "apps/v1": {
    neededBy: "nodes",
    resources: { controllerrevisions: {}, daemonsets: {}, deployments: {}, replicasets: {}, statefulsets: {} },
  },
  "apps/v1beta1": { resources: { controllerrevisions: {}, deployments: {}, statefulsets: {} } },
  "apps/v1beta2": {
    resources: { controllerrevisions: {}, daemonsets: {}, deployments: {}, replicasets: {}, statefulsets: {} },
  },
  "autoscaling/v1": { resources: { horizontalpodautoscalers: {} } },
  "autoscaling/v2": { resources: { horizontalpodautoscalers: { neededBy: "nodes" } } },
  "autoscaling/v2beta1": { removed: 36, resources: { horizontalpodautoscalers: { removed: 36 } } },
  "autoscaling/v2beta2": { removed: 36, resources: { horizontalpodautoscalers: { removed: 36 } } },
  "batch/v1": { resources: { cronjobs: {}, jobs: {} } },
  "batch/v1beta1": { resources: { cronjobs: {} } },
  "certificates.k8s.io/v1": {
    resources: {
      certificatesigningrequests: { neededBy: "nodes" },
      clustertrustbundles: { added: 37 },
      podcertificaterequests: { added: 37 },
    },
  },
  "certificates.k8s.io/v1alpha1": {
    resources: { clustertrustbundles: {}, podcertificaterequests: { added: 34, removed: 35 } },
  },
  "certificates.k8s.io/v1beta1": {
    resources: {
      certificatesigningrequests: {},
      clustertrustbundles: { added: 33 },
      podcertificaterequests: { added: 35 },
    },
  },
  "coordination.k8s.io/v1": { resources: { leases: { neededBy: "nodes" } } },
  "coordination.k8s.io/v1alpha1": {
    added: 31,
    removed: 32,
    resources: { leasecandidates: { added: 31, removed: 32 } },
  },
  "coordination.k8s.io/v1alpha2": { added: 32, resources: { leasecandidates: { added: 32 } } },
  "coordination.k8s.io/v1beta1": { resources: { leasecandidates: { added: 33 }, leases: {} } },
  "discovery.k8s.io/v1": { resources: { endpointslices: { neededBy: "all" } } },
  "discovery.k8s.io/v1beta1": { resources: { endpointslices: {} } },
  "events.k8s.io/v1": { resources: { events: { neededBy: "all" } } },
  "events.k8s.io/v1beta1": { resources: { events: {} } },
  "extensions/v1beta1": {
    resources: { daemonsets: {}, deployments: {}, ingresses: {}, networkpolicies: {}, replicasets: {} },
  },
  "flowcontrol.apiserver.k8s.io/v1": {
    added: 29,
    resources: { flowschemas: { added: 29 }, prioritylevelconfigurations: { added: 29 } },
  },
  "flowcontrol.apiserver.k8s.io/v1beta1": { resources: { flowschemas: {}, prioritylevelconfigurations: {} } },
  "flowcontrol.apiserver.k8s.io/v1beta2": { resources: { flowschemas: {}, prioritylevelconfigurations: {} } },
  "flowcontrol.apiserver.k8s.io/v1beta3": { resources: { flowschemas: {}, prioritylevelconfigurations: {} } },
  "internal.apiserver.k8s.io/v1alpha1": { resources: { storageversions: {} } },
  "lifecycle.k8s.io/v1alpha1": { added: 37, resources: { evictionrequests: { added: 37 }, evictions: { added: 37 } } },
  "networking.k8s.io/v1": {
    neededBy: "all",
    resources: {
      ingressclasses: {},
      ingresses: {},
      ipaddresses: { added: 33 },
      networkpolicies: {},
      servicecidrs: { added: 33 },
    },
  },
  "networking.k8s.io/v1alpha1": {
    removed: 34,
    resources: { ipaddresses: { removed: 34 }, servicecidrs: { added: 29, removed: 34 } },
  },
  "networking.k8s.io/v1beta1": {
    resources: { ingressclasses: {}, ingresses: {}, ipaddresses: { removed: 31 }, servicecidrs: { removed: 31 } },
  },
  "node.k8s.io/v1": { resources: { runtimeclasses: { neededBy: "nodes" } } },
  "node.k8s.io/v1alpha1": { resources: { runtimeclasses: {} } },
  "node.k8s.io/v1beta1": { resources: { runtimeclasses: {} } },
  "policy/v1": { resources: { poddisruptionbudgets: { neededBy: "nodes" } } },
  "policy/v1beta1": { resources: { poddisruptionbudgets: {} } },
  "rbac.authorization.k8s.io/v1": {
    neededBy: "all",
    resources: { clusterrolebindings: {}, clusterroles: {}, rolebindings: {}, roles: {} },
  },
  "rbac.authorization.k8s.io/v1alpha1": {
    resources: { clusterrolebindings: {}, clusterroles: {}, rolebindings: {}, roles: {} },
  },
  "rbac.authorization.k8s.io/v1beta1": {
    resources: { clusterrolebindings: {}, clusterroles: {}, rolebindings: {}, roles: {} },
  },
  "resource.k8s.io/v1": {
    added: 34,
    resources: {
      deviceclasses: { added: 34 },
      devicetaintrules: { added: 37 },
      resourceclaims: { added: 34 },
      resourceclaimtemplates: { added: 34 },
      resourceslices: { added: 34 },
    },
  },
  "resource.k8s.io/v1alpha2": {
    removed: 31,
    resources: {
      podschedulingcontexts: { removed: 31 },
      resourceclaimparameters: { added: 30, removed: 31 },
      resourceclaims: { removed: 31 },
      resourceclaimtemplates: { removed: 31 },
      resourceclasses: { removed: 31 },
      resourceclassparameters: { added: 30, removed: 31 },
      resourceslices: { added: 30, removed: 31 },
    },
  },
  "resource.k8s.io/v1alpha3": {
    added: 31,
    resources: {
      deviceclasses: { added: 31, removed: 34 },
      devicetaintrules: { added: 33 },
      podschedulingcontexts: { added: 31, removed: 32 },
      resourceclaims: { added: 31, removed: 34 },
      resourceclaimtemplates: { added: 31, removed: 34 },
      resourcepoolstatusrequests: { added: 36 },
      resourceslices: { added: 31, removed: 34 },
    },
  },
  "resource.k8s.io/v1beta1": {
    added: 32,
    resources: {
      deviceclasses: { added: 32 },
      resourceclaims: { added: 32 },
      resourceclaimtemplates: { added: 32 },
      resourceslices: { added: 32 },
    },
  },
  "resource.k8s.io/v1beta2": {
    added: 33,
    resources: {
      deviceclasses: { added: 33 },
      devicetaintrules: { added: 36 },
      resourceclaims: { added: 33 },
      resourceclaimtemplates: { added: 33 },
      resourceslices: { added: 33 },
    },
  },
  "scheduling.k8s.io/v1": { resources: { priorityclasses: { neededBy: "nodes" } } },
  "scheduling.k8s.io/v1alpha1": {
    removed: 36,
    resources: { priorityclasses: { removed: 36 }, workloads: { added: 35, removed: 36 } },
  },
  "scheduling.k8s.io/v1alpha2": {
    added: 36,
    removed: 37,
    resources: { podgroups: { added: 36, removed: 37 }, workloads: { added: 36, removed: 37 } },
  },
  "scheduling.k8s.io/v1alpha3": {
    added: 37,
    resources: { compositepodgroups: { added: 37 }, podgroups: { added: 37 }, workloads: { added: 37 } },
  },
  "scheduling.k8s.io/v1beta1": {
    resources: { podgroups: { added: 37 }, priorityclasses: {}, workloads: { added: 37 } },
  },
  "storage.k8s.io/v1": {
    neededBy: "nodes",
    resources: {
      csidrivers: {},
      csinodes: {},
      csistoragecapacities: {},
      storageclasses: {},
      volumeattachments: {},
      volumeattributesclasses: { added: 34 },
    },
  },
  "storage.k8s.io/v1alpha1": {
    resources: { csistoragecapacities: {}, volumeattachments: {}, volumeattributesclasses: { added: 29 } },
  },
  "storage.k8s.io/v1beta1": {
    resources: {
      csidrivers: {},
      csinodes: {},
      csistoragecapacities: {},
      storageclasses: {},
      volumeattachments: {},
      volumeattributesclasses: { added: 31 },
    },
  },
  "storagemigration.k8s.io/v1": { added: 37, resources: { storageversionmigrations: { added: 37 } } },
  "storagemigration.k8s.io/v1alpha1": {
    added: 30,
    removed: 35,
    resources: { storageversionmigrations: { added: 30, removed: 35 } },
  },
  "storagemigration.k8s.io/v1beta1": { added: 35, resources: { storageversionmigrations: { added: 35 } } },
  v1: {
    neededBy: "all",
    resources: {
      componentstatuses: {},
      configmaps: {},
      endpoints: {},
      events: {},
      limitranges: {},
      namespaces: {},
      nodes: {},
      persistentvolumeclaims: {},
      persistentvolumes: {},
      pods: {},
      podtemplates: {},
      replicationcontrollers: {},
      resourcequotas: {},
      secrets: {},
      serviceaccounts: {},
      services: {},
    },
  },
};
