name: medicinal coleus
kind: crop
category: herb
scientific_name: Coleus forskohlii
aliases: [coleus forskohlii, marunthu koorkan]
facts:
  description: Medicinal coleus is grown, usually under contract, for roots that contain forskolin.
  planting_method: To grow medicinal coleus, plant 10 cm tip cuttings on ridges at 60 × 45 cm in drained red or sandy soil. Water weekly, nip off flowers and dig the roots at five to six months. Use neem cake and Trichoderma against nematodes and root rot.
  fertilizer: Feed a coleus root crop with plenty of farmyard manure before planting, then a modest NPK dressing split between about 30 and 45 days. Heavy nitrogen gives leaves instead of roots.
  diseases: For root rot and wilt in a coleus crop, plant healthy cuttings on ridges, avoid standing water and remove dead plants. Apply Trichoderma with neem cake, or drench with carbendazim, following the label.
