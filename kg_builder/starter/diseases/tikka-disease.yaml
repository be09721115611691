name: tikka disease
kind: disease
category: fungus
aliases: [tikka, groundnut leaf spot, peanut leaf spot, late leaf spot, early leaf spot, leaf spot]
hosts: [peanut]
facts:
  description: Tikka is the early and late leaf spot of peanut, which strips the leaves in humid weather.
  symptoms:
    - Round, dark brown or black spots, some with yellow halos, cover the leaflets.
    - Lower leaves fall first.
    - Stems are spotted and pods fill poorly.
  cause: Tikka is caused by two fungi that survive on peanut debris and volunteer plants.
  prevention: Rotate with cereals, grow tolerant varieties and remove volunteers.
  treatment: When the first tikka spots appear, spray a locally approved fungicide, following its label.
relations:
  caused_by: [Passalora arachidicola, Nothopassalora personata]
  controlled_by: [crop rotation, resistant varieties, sanitation]
