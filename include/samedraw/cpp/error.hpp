// The exception for every failure of the library.
#ifndef SAMEDRAW_CPP_ERROR_HPP
#define SAMEDRAW_CPP_ERROR_HPP

#include "../samedraw.h"

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace samedraw {

// What every failure throws. After one, the generator and the output are as they were.
class error : public std::runtime_error {
  public:
    explicit error(const sdraw_error &fields)
        : std::runtime_error(fields.message), status_(fields.status), parts_(parts_of(fields)) {}

    // The status that the C library returned.
    sdraw_status status() const noexcept { return status_; }

    // These name the sampler, the parameter and the index of its element that are at fault. Each is
    // empty where it does not apply.
    const std::string &sampler() const noexcept { return parts_->sampler; }
    const std::string &parameter() const noexcept { return parts_->parameter; }
    const std::vector<uint64_t> &element() const noexcept { return parts_->element; }

  private:
    struct parts {
        std::string sampler, parameter;
        std::vector<uint64_t> element;
    };

    static std::shared_ptr<const parts> parts_of(const sdraw_error &fields) {
        auto found = std::make_shared<parts>();
        found->sampler = fields.sampler ? fields.sampler : "";
        if (fields.mention_count > 0) {
            const sdraw_mention &fault = fields.mentions[0];
            found->parameter = fault.parameter;
            found->element.assign(fault.element, fault.element + fault.rank);
        }
        return found;
    }

    sdraw_status status_;
    std::shared_ptr<const parts> parts_; // shared, so that copying cannot throw
};

namespace detail {

[[noreturn]] inline void throw_last_error() { throw error(sdraw_last_error_fields()); }

inline void check(sdraw_status status) {
    if (status != SDRAW_OK) {
        throw_last_error();
    }
}

[[noreturn]] inline void refuse(sdraw_status status, const std::string &message) {
    sdraw_fail(status, "%s", message.c_str());
    throw_last_error();
}

} // namespace detail
} // namespace samedraw

#endif
