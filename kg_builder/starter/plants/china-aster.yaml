name: china aster
kind: plant
category: flower
scientific_name: Callistephus chinensis
facts:
  description: China aster is a cool-season annual grown for loose and cut flowers.
  planting_method: {text: "To grow China aster in India, sow a nursery in September–October and transplant after 30–40 days at 30 × 30 cm. Pinch a month later and pick from about 70–90 days. Arka Kamini and Phule Ganesh types are common; rotate to avoid wilt.", conditions: [South Asia]}
  diseases: For wilt and collar rot in China aster, rotate the land, plant on raised beds and apply Trichoderma. Uproot plants with green, distorted flowers, which have incurable phyllody.
