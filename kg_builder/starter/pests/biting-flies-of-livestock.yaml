name: biting flies of livestock
kind: pest
category: insect
aliases: [stable fly, horn fly, buffalo fly, horsefly]
hosts: [cattle, buffalo, horse]
facts:
  description: Stable flies, horn flies and horseflies suck the blood of livestock, cut milk yield and spread diseases such as surra and lumpy skin disease.
  symptoms:
    - Stock troubled by biting flies stamp, swish their tails, bunch together and graze less.
    - Clouds of flies sit on the back, belly and legs, leaving spots of blood and rubbed sores.
  control: Against biting flies and mosquitoes, clear rotting straw, dung and standing water, use fans or nets in the shed, and apply a pyrethroid pour-on or fly tags made for the species, following the label.
