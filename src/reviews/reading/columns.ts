const names = (list: string): string[] => list.split(", ");

/** The names that each column goes by in the platforms' exports and in teams' own, best first. */
export const COLUMNS = {
  liked: names("positive review, positive, liked, pros, 正面评价, 优点, 满意之处"),
  disliked: names("negative review, negative, disliked, cons, 负面评价, 缺点, 不满意之处"),
  text: names(
    "review text, review content, review body, text, review, body, attributes.body, comment, content, comments, reviews, feedback, customer review, 评论内容, 评价内容, 点评内容, 评论, 评价, 点评, 内容, 正文, 反馈, 初评",
  ),
  title: names(
    "review title, title, attributes.title, headline, summary, 标题, 评论标题, 评价标题",
  ),
  stars: names(
    "star rating, review stars, stars, rating, attributes.rating, review score, review rating, overall rating, score, star, overall, given, 评分, 星级, 总评分, 总分, 打分, 分数, 评价星级",
  ),
  date: names(
    "review date, review created, review submit date and time, date, create time, attributes.createdDate, created at, created, published at, submitted at, time, 评论时间, 评价时间, 点评时间, 评论日期, 评价日期, 日期, 时间",
  ),
  author: names(
    "guest name, reviewer name, review username, reviewer.displayName, attributes.reviewerNickname, author, reviewer, customer name, user name, name, 姓名, 昵称, 用户名, 用户昵称, 评论人, 客人姓名",
  ),
  customer: names("customer id, customer, member id, 客户编号, 客户id, 会员号, 会员id"),
  email: names(
    "email, reviewer email, review user email, customer email, email address, 邮箱, 电子邮箱",
  ),
  scope: names(
    "scope, location name, product handle, package name, hotel, hotel name, property, branch, store, shop, product, product name, 门店, 门店名称, 酒店, 酒店名称, 店铺, 商品, 商品名称, 产品",
  ),
  reply: names(
    "reply, property reply, company response, developer reply text, reviewReply.comment, relationships.response.data.id, owner response, response, 商家回复, 酒店回复, 回复内容, 回复",
  ),
  id: names("review id, review link, id, reservation number, 评论id, 评价id, 评论编号"),
  curated: names("curated"),
};

export type Column = keyof typeof COLUMNS;
