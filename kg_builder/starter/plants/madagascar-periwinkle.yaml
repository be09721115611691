name: madagascar periwinkle
kind: plant
category: flower
scientific_name: Catharanthus roseus
aliases: [periwinkle, sadabahar, nithyakalyani]
facts:
  description: Madagascar periwinkle is a drought-hardy tropical plant grown for its flowers and for medicinal alkaloids in its leaves and roots.
  fertilizer: The basal dose for a periwinkle crop is about 10–15 t of farmyard manure with 20 kg N, 40–50 kg P2O5 and 30–50 kg K2O per hectare before planting. Top-dress irrigated crops with nitrogen at about 60 days and after each leaf stripping.
  planting_method: To grow periwinkle as a medicinal crop, transplant two-month-old seedlings at 45 × 20–30 cm with the rains in light soil. Strip leaves at six and nine months, and lift the whole plant with its roots at twelve.
