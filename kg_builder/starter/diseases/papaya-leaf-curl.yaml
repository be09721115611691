name: papaya leaf curl
kind: disease
category: virus
hosts: [papaya]
facts:
  description: Papaya leaf curl is a virus disease spread by whiteflies.
  symptoms:
    - Leaves are crinkled, leathery and rolled downwards, with thick veins and twisted stalks, and little fruit sets.
    - The crown is a tight bunch of small, brittle leaves shaped like upturned cups.
  treatment: Uproot affected plants, raise seedlings under net and control whiteflies.
