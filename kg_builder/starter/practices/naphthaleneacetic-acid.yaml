name: naphthaleneacetic acid
kind: input
category: treatment
facts:
  description: NAA (Planofix) is a plant hormone sprayed to reduce the drop of flowers and young fruit in cotton and other crops.
  uses: Spray NAA on its own at flowering, measured exactly, following the label, since too much twists leaves and increases drop. Shedding caused by drought or pests is not prevented.
