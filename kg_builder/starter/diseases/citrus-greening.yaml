name: citrus greening
kind: disease
category: bacterium
aliases: [huanglongbing, HLB, yellow dragon disease, 黄龙病, greening disease]
hosts: [citrus]
facts:
  description: Citrus greening, or huanglongbing, is an incurable bacterial disease that slowly kills citrus trees.
  symptoms:
    - Leaves have a blotchy yellow mottle that differs on the two sides of the midrib.
    - Fruit is small, lopsided and bitter and stays green at the bottom.
    - Single shoots turn yellow, then twigs die back and fruit drops.
    - Leaf veins may be yellow, thick and corky, and new leaves are small and upright, as if short of zinc.
    - Cut fruit has a curved core, dark aborted seeds and an orange-brown stain below the stalk.
  cause: Citrus greening is caused by Liberibacter bacteria, spread by psyllids and infected budwood.
  prevention: Plant certified trees, control psyllids and never move citrus plants out of an affected area.
  treatment:
    - Greening has no cure, so report suspect trees to the plant health authority and remove confirmed ones.
    - {text: "Citrus greening, which causes blotchy leaves and small, lopsided fruit in Khasi mandarin in Meghalaya and elsewhere in India, has no cure. Remove badly affected trees, replant certified stock and control psylla on each flush with oil or imidacloprid, following the label. Manure and zinc keep mildly affected trees bearing longer.", conditions: [South Asia]}
relations:
  caused_by: [Candidatus Liberibacter asiaticus]
  spread_by: [citrus psyllid]
  controlled_by: [sanitation]
