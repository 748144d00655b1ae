/* Lists the instructions that a thread executes, with x86's trap flag: virtual machines seldom
 * offer the CPU's own counters. Also gives the clock something of known length to time. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* REG_RIP */
#endif
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <ucontext.h>

#define TRAP_FLAG 0x100

static uint32_t *counts; /* by byte of code */
static uintptr_t code;
static size_t code_size;
static volatile sig_atomic_t tracing;

/* The kernel runs a handler with the flag clear, and then restores the flags in `context`. */
static void on_trap(int signal, siginfo_t *info, void *context) {
    (void)signal;
    (void)info;
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    const uintptr_t offset = (uintptr_t)registers[REG_RIP] - code;
    if (offset < code_size) {
        counts[offset]++;
    }
    registers[REG_EFL] = tracing ? registers[REG_EFL] | TRAP_FLAG : registers[REG_EFL] & ~TRAP_FLAG;
}

void trace_start(uint32_t *by_byte, uintptr_t start, size_t size) {
    const struct sigaction action = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO};
    counts = by_byte;
    code = start;
    code_size = size;
    tracing = 1;
    (void)sigaction(SIGTRAP, &action, NULL);
    (void)raise(SIGTRAP);
}

void trace_stop(void) {
    tracing = 0;
}

/* 300 cycles a repeat: a multiplication takes 3 on every x86-64 CPU that has AVX2. */
void spend_300_cycles(int repeats) {
    uint64_t x = 3;
    while (repeats-- > 0) {
        __asm__ volatile(".rept 100\n imul %0, %0\n .endr" : "+r"(x));
    }
}
