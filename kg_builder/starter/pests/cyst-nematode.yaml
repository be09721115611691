name: cyst nematode
kind: pest
category: nematode
aliases: [nematode, molya, cereal cyst nematode, potato cyst nematode, soybean cyst nematode, eelworm, moliya, molya rog]
hosts: [{text: wheat, credit: Plant Stress Ontology}, barley, {text: potato, credit: Plant Stress Ontology}, soybean, sugar beet]
facts:
  description: Cyst nematodes are microscopic root pests whose eggs last for years in the soil.
  symptoms:
    - White, yellow or brown beads smaller than a pinhead cling to the roots.
    - Plants are stunted and yellow in patches that widen each year.
    - Roots are short and bushy.
    - The beads are swollen females, round or lemon-shaped, which harden into brown, egg-filled cysts.
    - Potato plants wilt by day, die down early and give small tubers.
  prevention: Grow resistant varieties, rotate with non-hosts and avoid moving infested soil.
  treatment:
    - No treatment rescues a standing crop, so have the soil tested and lengthen the rotation; potato cyst nematode is a quarantine pest in many countries.
    - Molya disease of wheat and barley is caused by cereal cyst nematode, giving stunted yellow patches and bunchy roots on sandy soil. Rotate with mustard or gram for two years, plough two or three times in summer and grow a resistant variety such as Raj MR 1 wheat or RD 2035 barley.
  cause: Cyst nematodes arrive in soil on tools, machinery and planting stock, and build up when the same crop is grown too often.
  life_cycle:
    - Eggs survive for years inside cysts in the soil.
    - The eggs hatch into young worms when a host's roots grow near.
    - The young worms enter the roots and feed.
    - The females swell, burst through the root surface and fill with eggs.
    - The dead females harden into cysts, which drop into the soil.
relations:
  controlled_by: [resistant varieties, crop rotation]
