name: coconut eriophyid mite
kind: pest
category: mite
scientific_name: Aceria guerreronis
aliases: [eriophyid mite, eryophid mite, coconut mite, eriophid mite]
hosts: [coconut]
facts:
  description: The coconut eriophyid mite is a microscopic pest that feeds under the cap of young nuts.
  symptoms:
    - Eriophyid mite causes pale triangular patches below the cap of coconut buttons, which turn into brown, cracked, corky scars on undersized nuts.
    - The husk has rough brown streaks and lengthwise splits that ooze gum, and young nuts fall.
  treatment: To control eriophyid mite attack in coconut, spray the young bunches with neem oil and garlic emulsion or azadirachtin about three times a year, following the label. Destroy fallen buttons, irrigate in summer, and give neem cake, full potash and borax so palms outgrow the damage.
