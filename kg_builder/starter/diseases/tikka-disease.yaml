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
    - Groundnut plants become spotted from one to two months after sowing and are nearly bare before harvest.
  cause: Tikka is caused by two fungi that survive on peanut debris and volunteer plants.
  prevention: Rotate with cereals, grow tolerant varieties and remove volunteers.
  treatment:
    - When the first tikka spots appear, spray a locally approved fungicide, following its label.
    - To control tikka leaf spot in groundnut, spray tebuconazole, hexaconazole or carbendazim plus mancozeb when the first dark spots appear, usually at 35–50 days, and repeat once or twice, following the label. Rotate crops and remove volunteer plants.
relations:
  caused_by: [Passalora arachidicola, Nothopassalora personata]
  controlled_by: [crop rotation, resistant varieties, sanitation]
