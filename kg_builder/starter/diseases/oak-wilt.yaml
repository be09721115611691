name: oak wilt
kind: disease
category: fungus
aliases: [wilt]
hosts: [oak]
facts:
  description: Oak wilt is a fungal disease in North America that can kill red oaks within weeks.
  symptoms:
    - Leaves turn bronze from the tips and edges inwards and fall in summer, starting at the top of the tree.
    - Sapwood is streaked brown.
    - Neighbouring oaks die in a widening patch.
    - A red oak drops half-green, half-brown leaves and dies within a month or two.
    - Live oak leaves have yellow or brown veins before they fall.
  cause: Oak wilt is caused by the fungus Bretziella fagacearum, spread through joined roots and by sap beetles visiting fresh wounds.
  prevention: Prune oaks only in the dormant season, paint wounds made at other times at once and do not move firewood.
  treatment: Call an arborist or the forestry service, as root links must be cut before infected oaks are felled.
relations:
  caused_by: [Bretziella fagacearum]
  controlled_by: [sanitation]
