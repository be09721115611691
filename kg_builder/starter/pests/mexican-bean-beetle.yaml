name: mexican bean beetle
kind: pest
category: insect
scientific_name: Epilachna varivestis
hosts: [bean, lima bean, soybean]
facts:
  description: The Mexican bean beetle looks like a copper-coloured ladybird with 16 spots, and has spiny yellow larvae.
  symptoms:
    - Mexican bean beetles graze the undersides of bean leaves until they look like lace.
    - Spiny yellow grubs and coppery beetles like ladybirds, with sixteen black spots, sit under the leaves.
  control: Crush the yellow eggs and larvae of Mexican bean beetle, use row cover, and clear plants straight after harvest. Spinosad or neem helps, following the label.
