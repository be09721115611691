name: madagascar periwinkle
kind: plant
category: flower
scientific_name: Catharanthus roseus
aliases: [periwinkle, sadabahar, nithyakalyani, vinca]
facts:
  description:
    - Madagascar periwinkle is a drought-hardy tropical plant grown for its flowers and for medicinal alkaloids in its leaves and roots.
    - Annual vinca is a poisonous, heat-loving bedding plant with glossy leaves and flat pink, red or white flowers.
  fertilizer: The basal dose for a periwinkle crop is about 10–15 t of farmyard manure with 20 kg N, 40–50 kg P2O5 and 30–50 kg K2O per hectare before planting. Top-dress irrigated crops with nitrogen at about 60 days and after each leaf stripping.
  planting_method:
    - To grow periwinkle as a medicinal crop, transplant two-month-old seedlings at 45 × 20–30 cm with the rains in light soil. Strip leaves at six and nine months, and lift the whole plant with its roots at twelve.
    - To grow annual vinca, plant it in full sun only once nights are above 16 °C (60 °F), 20–30 cm (8–12 in) apart. Water sparingly at the base, as cold, wet soil yellows and rots it. No deadheading is needed.
  uses: The Madagascar periwinkle is a bedding plant and the source of the cancer drugs vincristine and vinblastine. The plant itself is poisonous to people and animals.
  symptoms: Annual vinca (Madagascar periwinkle) yellows and stalls in cold, wet soil. Shoots that suddenly wilt with dark patches have Phytophthora blight. Pull those plants, plant only in warm weather, and water sparingly at the base.
  frost_tolerance: Madagascar periwinkle is frost tender, so sow or plant it out only after the last frost.
