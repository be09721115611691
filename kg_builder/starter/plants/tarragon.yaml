name: tarragon
kind: crop
category: herb
scientific_name: Artemisia dracunculus
aliases: [french tarragon]
facts:
  description: Tarragon is a perennial herb with narrow, aniseed-flavoured leaves.
  family: Asteraceae
  propagation: French tarragon sets no good seed, so grow it from cuttings or division.
  plant_spacing: 45–60 cm
  light: Tarragon likes full sun.
  soil: Tarragon needs light, well-drained soil and rots in wet winters.
  origin: Tarragon comes from Siberia and Central Asia.
  uses: Tarragon is grown for aniseed-flavoured leaves used in sauces and vinegar.
  varieties: Well-known kinds of tarragon include the finer French tarragon and the coarser Russian tarragon.
  planting_method:
    - Plant tarragon in soil loosened with compost, with the crown at soil level, and water it in.
    - To grow French tarragon, buy a plant, as it sets no seed; seed packets are the tasteless Russian kind. Give it sun and sharp drainage. It dies down in winter and should be divided every three years.
  planting_time: Plant tarragon outdoors in spring, once frost has passed.
  water: Water tarragon whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  fertilizer: Tarragon needs little feeding, and a thin layer of compost in spring is enough.
  height: 0.6–1.2 m
  lifespan: Tarragon is a perennial that is best divided every three or four years.
  diseases: The main diseases of tarragon are rust, powdery mildew and root rot.
  pruning: Prune tarragon by pinching out flower buds, and cut it down in late autumn.
  harvest: Harvest tarragon by snipping young shoot tips through summer.
  storage: Tarragon keeps for about a week in a fridge, and better frozen or in vinegar than dried.
  pollination: Tarragon needs no pollination to give a crop, unless you want seed.
