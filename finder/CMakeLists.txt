annoseed_library(finder USES annoseed_data hwy::hwy)
