name: viburnum leaf beetle
kind: pest
category: insect
scientific_name: Pyrrhalta viburni
aliases: [viburnum beetle]
hosts: [viburnum]
facts:
  description: Viburnum leaf beetle is a small brown beetle whose larvae strip viburnums in spring.
  symptoms:
    - Viburnum leaf beetle larvae eat the leaves to lace, and the adults lay eggs in rows of capped pits under the twigs.
    - Small, yellowish, black-dotted grubs strip the bush in late spring, leaving only veins.
  control: Prune out egg-pitted viburnum twigs in winter, and spray young larvae with spinosad or insecticidal soap, following the label. Korean spice and doublefile viburnums are resistant.
