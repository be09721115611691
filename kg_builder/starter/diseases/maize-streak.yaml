name: maize streak
kind: disease
category: virus
aliases: [maize streak virus, MSV]
hosts: [maize]
facts:
  description: Maize streak is an African virus carried by leafhoppers from grasses and older cereal crops.
  symptoms:
    - Maize streak shows as narrow, broken yellow lines along the leaf veins. Plants infected young are stunted and bear poor cobs.
    - Small, round cream spots on the youngest leaves join into long, pale, parallel stripes.
  control: Maize streak has no cure. Sow a resistant variety early, away from older maize, keep grass weeds down and pull out infected seedlings.
