name: aflatoxin
kind: disease
category: fungus
aliases: [sumukuvu]
hosts: [peanut, maize, sorghum]
facts:
  description: Aflatoxin is a poison made by Aspergillus moulds in maize and groundnuts, especially after drought or slow drying. The toxin damages the liver, passes into milk and survives cooking.
  symptoms:
    - Grain with aflatoxin may show yellow-green mould or be shrivelled and discoloured, but clean-looking grain can carry it too; only a test is sure.
    - Olive-green, powdery mould grows on damaged kernels or pods, which smell musty.
  prevention: To prevent aflatoxin, harvest on time, dry quickly on a tarpaulin or rack, sort out damaged grain and store it dry. Never wet groundnuts to shell them. Aflasafe, spread in the field before flowering, cuts it greatly, following the label.
