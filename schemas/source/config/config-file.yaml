$id: provider-admission-config.json
title: ConfigFile
description: The config file of provider-admission, provider-admission.yaml by default.
type: object
additionalProperties: false
required: [version]
properties:
  version: { type: integer, const: 1, description: The version of this file's format. }
  preset:
    description: strict has every rule. upstream leaves out those that today's Gardener and CAPZ do not enforce.
    type: string
    enum: [strict, upstream]
  rules:
    description: Levels by rule id, which win over the preset's.
    type: object
    additionalProperties: { type: string, enum: [deny, warn, "off"] }
  exemptions:
    description: A match turns a refusal into a warning that gives the reason.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [rules, reason]
      properties:
        rules: { type: array, minItems: 1, items: { type: string }, description: Rule ids. }
        namespaces: { type: array, minItems: 1, items: { type: string }, description: "Without it, every namespace." }
        names: { type: array, minItems: 1, items: { type: string }, description: "Without it, every object." }
        until:
          description: The last day (UTC) on which the exemption holds.
          type: string
          pattern: '^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$'
          patternErrorMessage: use a date such as 2027-06-30
        reason: { type: string, minLength: 1, description: Shown in the warning. }
