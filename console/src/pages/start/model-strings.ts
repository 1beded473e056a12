import { strings } from "../../i18n.js";

export const useModelStrings = strings({
  en: {
    title: "Add a chat model, if you have one",
    hint: "With none, the agent answers by quoting your pages. With one, it writes its own replies from them.",
    provider: "Service",
    providers: {
      openai: "OpenAI",
      anthropic: "Anthropic",
      deepseek: "DeepSeek",
      qwen: "Qwen (Alibaba Cloud)",
      ollama: "Ollama",
      "llama.cpp": "llama.cpp",
      "openai-compatible": "Another OpenAI-compatible server",
    },
    model: "Model name",
    modelHint: "As the service spells it.",
    address: "The model's address",
    addressHint: "As the server that runs Rapport reaches it. It usually ends in /v1.",
    key: (name: string) =>
      `A key is never typed into the console. Whoever runs the server adds the line ${name}=… to the workspace's .env file and starts Rapport again. This guide keeps your place.`,
    check: "Check and use it",
    without: "Go on without one",
    works: "The model answered, and the agent now uses it.",
    invalid: "Give the model's name, and an address with no password or question mark in it.",
    causes: (key: string | undefined) => ({
      model_key_missing: `The server has no ${key} yet.`,
      model_key_malformed: `${key} holds a space or another character that no key has.`,
      model_key_refused: key
        ? `The service refused the key in ${key}.`
        : "This server wants a key, which can be set only in the files on the server.",
      model_no_credit: "The account has no credit.",
      model_not_found: "The service has no model of that name, or the address is wrong.",
      model_unreachable: "Nothing answers at that address. Is the model's server running?",
      model_timeout: "The model did not answer in time.",
      model_rate_limited: "The service is limiting requests. Wait a moment.",
      model_unavailable: "The service reported a fault of its own.",
      model_unreadable: "Something answers at that address, but it is not a model's API.",
      model_invalid_output:
        "The model answers, but is too weak to follow a format. Choose a stronger one.",
    }),
    otherCause: "The model gave no usable answer.",
    unchanged: "Nothing was changed.",
  },
  zh: {
    title: "添加对话模型（可选）",
    hint: "没有对话模型时，智能体直接引用你的页面作答；有了模型，它会根据页面内容自己组织回答。",
    provider: "服务",
    providers: {
      openai: "OpenAI",
      anthropic: "Anthropic",
      deepseek: "DeepSeek",
      qwen: "通义千问（阿里云）",
      ollama: "Ollama",
      "llama.cpp": "llama.cpp",
      "openai-compatible": "其他兼容 OpenAI 的服务",
    },
    model: "模型名称",
    modelHint: "与服务方的写法一致。",
    address: "模型的地址",
    addressHint: "从运行 Rapport 的服务器能访问到的地址，通常以 /v1 结尾。",
    key: (name) =>
      `密钥不在控制台中填写。请负责部署的同事在工作区的 .env 文件中加一行 ${name}=…，再重启 Rapport。本向导会保留你的进度。`,
    check: "检查并启用",
    without: "暂不添加，继续",
    works: "模型响应正常，智能体已开始使用它。",
    invalid: "请填写模型名称；地址中不能带密码或问号。",
    causes: (key) => ({
      model_key_missing: `服务器上还没有设置 ${key}。`,
      model_key_malformed: `${key} 中含有空格或其他不属于密钥的字符。`,
      model_key_refused: key
        ? `服务方拒绝了 ${key} 中的密钥。`
        : "这个服务需要密钥，密钥只能在服务器上的文件中设置。",
      model_no_credit: "账户余额不足。",
      model_not_found: "服务方没有这个名称的模型，或者地址有误。",
      model_unreachable: "这个地址没有响应，请确认模型服务已经启动。",
      model_timeout: "模型响应超时。",
      model_rate_limited: "服务方正在限流，请稍后再试。",
      model_unavailable: "服务方自身出现了故障。",
      model_unreadable: "这个地址有响应，但不是模型的接口。",
      model_invalid_output: "模型能回答，但无法按要求的格式输出，请换一个更强的模型。",
    }),
    otherCause: "模型没有给出可用的回答。",
    unchanged: "设置没有改动。",
  },
});
