annoseed_library(rda USES annoseed_io)
