name: cyanide poisoning
kind: disease
category: disorder
aliases: [prussic acid poisoning, HCN poisoning, sorghum poisoning]
hosts: [cattle, goat, sheep, buffalo]
facts:
  description: Cyanide or prussic acid poisoning follows eating young, droughted, frosted or regrowing sorghum, fresh bitter cassava or wilted cherry leaves.
  symptoms:
    - Cyanide poisoning causes gasping, bright red gums, trembling and collapse within minutes to an hour of grazing.
    - Animals stagger, froth and die suddenly after eating young or wilted sorghum, or raw cassava.
  treatment: For cyanide poisoning, take all stock off the crop and call a vet at once for the antidote, sodium thiosulphate. Do not graze sorghum under about 60 cm tall or just after drought or frost, and wilt or dry cassava before feeding.
  cause: Sorghum, Sudan grass, Johnson grass and occasionally star grass hybrids such as Tifton 85 store compounds that release cyanide. Drought, frost, heavy nitrogen and young regrowth raise the level, so a pasture that was safe for years can suddenly kill hungry cattle.
