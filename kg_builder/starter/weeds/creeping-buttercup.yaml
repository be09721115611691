name: creeping buttercup
kind: weed
category: broadleaf weed
scientific_name: Ranunculus repens
facts:
  description: Creeping buttercup is a perennial weed of wet, heavy soil.
  symptoms: Creeping buttercup has three-lobed, pale-blotched leaves, glossy yellow flowers and rooting runners.
  control: Fork out creeping buttercup with its runners, and improve the drainage. In lawns, use a selective weedkiller in spring, following the label.
