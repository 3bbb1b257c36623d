annoseed_library(seeds USES annoseed_io)

file(GLOB baselines CONFIGURE_DEPENDS *.baseline)
set(all_baselines ${CMAKE_CURRENT_BINARY_DIR}/all.baselines)
add_custom_command(OUTPUT ${all_baselines}
  COMMAND ${CMAKE_COMMAND} -E cat ${baselines} > ${all_baselines}
  DEPENDS ${baselines})
annoseed_embed(annoseed_seeds annoseed::seeds shipped_baselines ${all_baselines})
