name: pod bug
kind: pest
category: insect
scientific_name: Riptortus pedestris
aliases: [pod sucking bug]
hosts: [cowpea, lablab, common bean, pigeon pea, mung bean, black gram, soybean]
facts:
  description: Pod bugs are brown sap-sucking bugs that feed on the developing seed of beans and cowpea.
  symptoms:
    - Pods attacked by pod bugs are spotted and shrivelled, with flat or discoloured seed.
    - Brown, spiny-shouldered bugs cluster on green pods, which dry early.
  treatment: To control pod bugs in cowpea or lablab, shake them into soapy water in the early morning and spray neem seed kernel extract from first podding. Use thiamethoxam after a picking if they persist, following the label.
