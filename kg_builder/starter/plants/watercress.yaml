name: watercress
kind: crop
category: vegetable
scientific_name: Nasturtium officinale
facts:
  description: Watercress is a peppery perennial salad plant of streams and wet ground.
  planting_method: To grow watercress without a stream, root shop sprigs or sow seed in a pot standing in a tray of water, in light shade. Change the water twice a week and cut the tips often.
  uses: Watercress is a peppery salad leaf of the cabbage family, native to Europe and Asia. Do not eat it raw from streams where livestock graze, because of liver fluke.
  drought_tolerance: Watercress is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Watercress tolerates part shade, and crops with about four hours of sun a day.
  harvest: Watercress is farmed in shallow gravel beds of clean, flowing spring water. The shoots are cut above the water and regrow in about four to six weeks.
