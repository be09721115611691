name: bakanae
kind: disease
category: fungus
aliases: [bakani, foot rot, foolish seedling, jhanda rog, zanda rog, jhanda disease, bakane]
hosts: [{text: rice, credit: Plant Stress Ontology}, basmati rice]
facts:
  description: Bakanae, or foot rot, is a seed-borne fungal disease of rice that is common in basmati.
  symptoms:
    - Scattered plants grow much taller and thinner than the rest and are pale yellow-green.
    - Roots sprout from the lower nodes and the base rots, with a white or pink growth.
    - Affected plants die or bear empty panicles.
    - Infected seedlings may instead be stunted, with rotten roots and crowns.
    - Older plants have few tillers and pale flag leaves that stand above the crop.
  cause: Bakanae is caused by the fungus Fusarium fujikuroi, which makes a growth hormone that stretches the plant.
  prevention: Sow clean seed treated with Trichoderma or a locally approved fungicide, following its label.
  treatment:
    - Plants with bakanae cannot be cured, so pull them out and do not save seed from that field.
    - To control bakanae (foot rot, jhanda rog) in paddy, uproot and destroy the tall, pale plants in nursery and field, since sprays will not cure them. Prevent it by treating the seed and dipping seedling roots in Trichoderma or carbendazim, following the label. Pull seedlings from a flooded bed so that roots are not torn.
relations:
  caused_by: [{text: Fusarium fujikuroi, credit: Plant Stress Ontology}]
  controlled_by: [seed treatment, Trichoderma, resistant varieties, sanitation]
