// Runs programs: a dispatch for each stage, all in one submission. shaders/bindings.glsl has the other side.
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <map>
#include <mutex>
#include <utility>

#include "finder/gpu/vulkan_objects.hpp"

namespace annoseed::finder::gpu {
namespace {

constexpr Word group_size = 64;
constexpr Word nowhere = UINT32_MAX;

struct Dispatch {
  Word stage = 0;
  Word position = 0;
  Word first_seed = 0;
  Word seed_count = 0;
  Word list = nowhere;
  Word survivors = nowhere;
  Word capacity = 0;
  Word queue_words = 0;
};

constexpr Word tally_words = 4;  // A VkDispatchIndirectCommand, then the count.
constexpr Word all_tally_words = tally_words * data::enum_size<data::World> * data::enum_size<Depth>;

/// The parts of the buffer in the host's memory.
namespace exchange {
constexpr Word tallies = 0;
constexpr Word program = tallies + all_tally_words;
constexpr Word list = program + most_program_words;
constexpr Word survivors = list + most_in_a_list;
constexpr Word words = survivors + most_in_a_list;
}  // namespace exchange

/// A queue has room for the rows of a plan with one allowance, as a search for the best score has. With more allowances
/// it holds fewer seeds.
constexpr Word queue_words = most_in_a_list * (2 + data::enum_size<data::World>);

/// After this barrier, later commands and the host can read all that has been written.
void add_barrier(VkCommandBuffer commands) {
  constexpr VkPipelineStageFlags writers = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
  constexpr VkAccessFlags writes = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
  const VkMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                .srcAccessMask = writes,
                                .dstAccessMask = writes | VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT |
                                                 VK_ACCESS_INDIRECT_COMMAND_READ_BIT | VK_ACCESS_HOST_READ_BIT};
  constexpr VkPipelineStageFlags users = writers | VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT;
  vkCmdPipelineBarrier(commands, users, users | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0, nullptr);
}

void add_copy(VkCommandBuffer commands, const Buffer& from, Word first_word, const Buffer& to, std::size_t words) {
  const VkBufferCopy region{first_word * sizeof(Word), 0, words * sizeof(Word)};
  vkCmdCopyBuffer(commands, from.handle, to.handle, 1, &region);
}

class VulkanDevice final : public Device {
 public:
  VulkanDevice(std::unique_ptr<Connection> connection, Word queue_capacity)
      : connection_(std::move(connection)), most_queued_(queue_capacity) {
    constexpr VkBufferUsageFlags copies = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    program_ = connection_->make_buffer(most_program_words, copies, Memory::Device);
    tallies_ = connection_->make_buffer(all_tally_words, copies | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, Memory::Device);
    const Buffer queues = connection_->make_buffer(std::size_t{2} * queue_words, 0, Memory::Device);
    exchange_ = connection_->make_buffer(exchange::words, copies, Memory::Host);
    connection_->bind(std::array{program_, tallies_, queues, exchange_}, sizeof(Dispatch));
  }

  Batch sift(const Program& program, SeedSpan seeds) override {
    return take_turn([&] {
      const Shape& shape = program.shape;
      VkPipeline& pipeline = stage_pipelines_[shape];
      if (pipeline == VK_NULL_HANDLE)
        pipeline = connection_->make_pipeline(stage_shader(),
                                              std::bit_cast<std::array<Word, sizeof shape / sizeof(Word)>>(shape));
      const Word capacity = std::min(most_queued_, queue_words / (2 + shape.allowances * shape.worlds));
      Batch batch{.seconds = submit(pipeline, program, seeds, capacity)};
      for (std::size_t position = 0; position < program.stages.size(); ++position)
        batch.fill = std::max(batch.fill, static_cast<double>(count_after(position)) / capacity);
      const auto survivors =
          exchange_.words.subspan(exchange::survivors, std::min(count_after(program.stages.size() - 1), capacity));
      batch.survivors.assign(survivors.begin(), survivors.end());
      return batch;
    });
  }

  Batch seed_only(SeedSpan seeds) override {
    return take_turn([&] {
      if (floor_pipeline_ == VK_NULL_HANDLE) floor_pipeline_ = connection_->make_pipeline(floor_shader(), {});
      const double seconds = submit(floor_pipeline_, {.words = {0}, .stages = {0}}, seeds, 0);
      return Batch{.survivors = {count_after(0)}, .seconds = seconds};
    });
  }

  bool has_failed() const override { return has_failed_; }

 private:
  template <typename Work>
  Batch take_turn(const Work& work) {
    const std::scoped_lock lock(mutex_);
    if (has_failed_) throw DeviceFault("gpu.lost"_msg());
    try {
      return work();
    } catch (const DeviceFault&) {
      has_failed_ = true;
      throw;
    }
  }

  Word count_after(std::size_t position) const {
    return exchange_.words[exchange::tallies + position * tally_words + 3];
  }

  double submit(VkPipeline pipeline, const Program& program, SeedSpan seeds, Word capacity) {
    for (Word i = 0; i < all_tally_words; ++i)
      exchange_.words[exchange::tallies + i] = std::array<Word, tally_words>{0, 1, 1, 0}[i % tally_words];
    std::ranges::copy(program.words, exchange_.words.begin() + exchange::program);
    for (SeedCount i = 0; !seeds.is_range() && i < seeds.size(); ++i) exchange_.words[exchange::list + i] = seeds[i];
    Dispatch dispatch{.first_seed = seeds[0],
                      .seed_count = static_cast<Word>(seeds.size()),
                      .list = seeds.is_range() ? nowhere : exchange::list,
                      .capacity = capacity,
                      .queue_words = queue_words};

    return connection_->run(pipeline, [&](VkCommandBuffer commands, VkPipelineLayout layout) {
      add_copy(commands, exchange_, exchange::tallies, tallies_, all_tally_words);
      add_copy(commands, exchange_, exchange::program, program_, program.words.size());
      add_barrier(commands);
      for (; dispatch.position < program.stages.size(); ++dispatch.position) {
        dispatch.stage = program.stages[dispatch.position];
        if (dispatch.position + 1 == program.stages.size()) dispatch.survivors = exchange::survivors;
        vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof dispatch, &dispatch);
        if (dispatch.position == 0) {
          constexpr Word row = 1024;  // A device need not take more than 65,535 groups in one dimension.
          const Word groups = (dispatch.seed_count + group_size - 1) / group_size;
          vkCmdDispatch(commands, std::min(groups, row), (groups + row - 1) / row, 1);
        } else {
          vkCmdDispatchIndirect(commands, tallies_.handle, (dispatch.position - 1) * sizeof(Word) * tally_words);
        }
        add_barrier(commands);
      }
      static_assert(exchange::tallies == 0);
      add_copy(commands, tallies_, 0, exchange_, all_tally_words);
      add_barrier(commands);
    });
  }

  std::unique_ptr<Connection> connection_;
  Word most_queued_;
  Buffer program_;
  Buffer tallies_;
  Buffer exchange_;
  std::map<Shape, VkPipeline> stage_pipelines_;
  VkPipeline floor_pipeline_ = VK_NULL_HANDLE;
  std::mutex mutex_;
  std::atomic<bool> has_failed_ = false;
};

}  // namespace

std::shared_ptr<Device> open_device(std::unique_ptr<Connection> connection, Word queue_capacity) {
  return std::make_shared<VulkanDevice>(std::move(connection), queue_capacity);
}

}  // namespace annoseed::finder::gpu
