name: medicinal coleus
kind: crop
category: herb
scientific_name: Coleus forskohlii
aliases: [coleus forskohlii, marunthu koorkan]
facts:
  description: Medicinal coleus is grown, usually under contract, for roots that contain forskolin.
  planting_method: To grow medicinal coleus, plant 10 cm tip cuttings on ridges at 60 × 45 cm in drained red or sandy soil. Water weekly, nip off flowers and dig the roots at five to six months. Use neem cake and Trichoderma against nematodes and root rot.
