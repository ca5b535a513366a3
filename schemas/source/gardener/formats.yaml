# The value formats and structures that Gardener's own kinds share. Our own keywords: see src/schema/subschema.ts.
# kubeconform reads the patterns with RE2, so they have no lookaround.
definitions:
  duration:
    type: string
    x-goType: Duration
    pattern: '^[+-]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$'
    patternErrorMessage: use a duration in h, m or s, such as 90s, 1h30m or 24h
  time:
    type: string
    x-goType: Time
    # The last alternative of the date is the leap day.
    pattern: '^(\d{4}-((0[13578]|1[02])-31|(0[13-9]|1[0-2])-(29|30)|(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8]))|(\d\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]\d\d:\d\d)$'
    patternErrorMessage: use a time such as 2030-01-31T00:00:00Z, on a day that exists
  quantity:
    $ref: "../common.yaml#/definitions/quantity"
    x-goType: Quantity
    # Go ignores spaces around it.
    pattern: '^ *[+-]?(\d+(\.\d*)?|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)? *$'
  notNegative: { pattern: "^ *([^ -]|-[^1-9]*$)", patternErrorMessage: it must not be negative }
  nonNegativeDuration: { $ref: "#/definitions/duration", allOf: [{ $ref: "#/definitions/notNegative" }] }
  nonNegativeQuantity: { $ref: "#/definitions/quantity", minimum: 0, allOf: [{ $ref: "#/definitions/notNegative" }] }
  count: { type: integer, minimum: 0, maximum: 2147483647 }
  text: { type: string, minLength: 1 }
  dnsLabel:
    type: string
    pattern: "^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$"
    patternErrorMessage: use up to 63 lower-case letters, digits and "-", with a letter or digit at both ends
  dnsName:
    type: string
    pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$'
    maxLength: 253
    patternErrorMessage: use up to 253 lower-case letters, digits, "-" and ".", with a letter or digit at both ends of each part
  labelKey:
    type: string
    pattern: '^([a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$'
    not: &longPrefix { type: string, pattern: "^[^/]{254,}/" }
    errorMessage: &prefixAdvice use a prefix of at most 253 characters
    patternErrorMessage: &keyAdvice >-
      use up to 63 letters, digits, "_", "." and "-", with a letter or digit at both ends, after an optional prefix such
      as "example.com/"
  labelValue:
    type: string
    pattern: '^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$'
    patternErrorMessage: use up to 63 letters, digits, "_", "." and "-", with a letter or digit at both ends
  labels:
    type: object
    propertyNames: { $ref: "#/definitions/labelKey" }
    additionalProperties: { $ref: "#/definitions/labelValue" }
  annotations:
    type: object
    propertyNames:
      # Unlike that of a label, the prefix may have upper-case letters.
      pattern: '^([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?)*/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$'
      not: *longPrefix
      errorMessage: *prefixAdvice
      patternErrorMessage: *keyAdvice
    additionalProperties: { type: string }
  objectMeta:
    title: ObjectMeta
    description: The name, namespace, labels and annotations.
    type: object
    additionalProperties: false
    properties:
      name: { type: string, description: It cannot change. }
      generateName: { type: string, description: "Without a name, the server adds five random characters to this." }
      namespace: { type: string, description: "The project's namespace, which is usually garden-PROJECT." }
      labels: { $ref: "#/definitions/labels", description: Short values by which objects are selected. }
      annotations:
        $ref: "#/definitions/annotations"
        description: Free texts, and requests to Gardener such as gardener.cloud/operation.
      finalizers:
        description: The object is not removed until these are gone.
        type: array
        items: { $ref: "#/definitions/labelKey" }
      ownerReferences:
        description: The objects with which this one is deleted.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [apiVersion, kind, name, uid]
          properties:
            apiVersion: { $ref: "#/definitions/text" }
            kind: { $ref: "#/definitions/text" }
            name: { $ref: "#/definitions/text" }
            uid: { $ref: "#/definitions/text" }
            controller: { type: boolean }
            blockOwnerDeletion: { type: boolean }
      uid: { type: string }
      resourceVersion: { type: string }
      generation: { type: integer }
      selfLink: { type: string }
      creationTimestamp: { $ref: "#/definitions/time" }
      deletionTimestamp: { $ref: "#/definitions/time" }
      deletionGracePeriodSeconds: { type: integer }
      managedFields:
        type: array
        items:
          type: object
          additionalProperties: false
          properties:
            apiVersion: { type: string }
            fieldsType: { type: string }
            fieldsV1: { tsType: unknown }
            manager: { type: string }
            operation: { type: string }
            subresource: { type: string }
            time: { $ref: "#/definitions/time" }
  seedSelector:
    description: Limits the seeds that the scheduler may choose.
    type: object
    additionalProperties: false
    properties:
      matchLabels: { $ref: "#/definitions/labels", description: A seed must have all of these labels. }
      matchExpressions:
        description: A seed's labels must meet all of these conditions.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [key, operator]
          properties:
            key: { $ref: "#/definitions/labelKey", description: The label. }
            operator: { type: string, enum: [In, NotIn, Exists, DoesNotExist], description: How the label is tested. }
            values: { type: array, items: { $ref: "#/definitions/labelValue" }, description: Only for In and NotIn. }
          allOf:
            - if: { required: [operator], properties: { operator: { enum: [In, NotIn] } } }
              then: { required: [values], properties: { values: { minItems: 1 } } }
            - if: { required: [operator], properties: { operator: { enum: [Exists, DoesNotExist] } } }
              then:
                { properties: { values: { maxItems: 0, errorMessage: "remove it, or use the operator In or NotIn" } } }
      providerTypes:
        $ref: "../common.yaml#/definitions/strings"
        description: The providers on which the seed may run, or "*" for any. By default, only the Shoot's own.
