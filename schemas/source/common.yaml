# Value formats that several schemas share. `patternErrorMessage` is what editors, and our findings, say on a mismatch.
definitions:
  int32:
    type: integer
    minimum: -2147483648
    maximum: 2147483647
  int64:
    type: integer
    minimum: -9223372036854775808
    maximum: 9223372036854775807
  quantity:
    description: A Kubernetes quantity, such as 2, 500m or 50Gi.
    type: [string, number]
    pattern: '^[+-]?(\d+(\.\d*)?|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$'
    patternErrorMessage: use a Kubernetes quantity, such as 2, 500m or 50Gi
  strings:
    type: array
    items: { type: string }
  stringMap:
    type: object
    additionalProperties: { type: string }
